/** Any table, JSON or list of references. A mapping is proposed, shown and applied. */
package dev.stemma.format.table;
