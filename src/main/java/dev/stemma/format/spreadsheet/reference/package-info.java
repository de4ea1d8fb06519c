/** Reads the entries of the files that reference managers save: RIS, PubMed text and BibTeX. */
package dev.stemma.format.spreadsheet.reference;
