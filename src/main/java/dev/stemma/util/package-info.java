/**
 * What knows nothing of provenance: paging, problems for the user, text, JSON, threads and files.
 */
package dev.stemma.util;
