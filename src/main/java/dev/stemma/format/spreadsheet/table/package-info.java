/** Rows and cells from CSV, workbooks and JSON, with nothing of what they mean. */
package dev.stemma.format.spreadsheet.table;
