/** Looking at a snapshot: search, names, lineage, record views, histories and the console. */
package dev.stemma.browse;
