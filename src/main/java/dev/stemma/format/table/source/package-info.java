/** Turns CSV, workbooks and JSON into rows, with nothing of what they mean. */
package dev.stemma.format.table.source;
