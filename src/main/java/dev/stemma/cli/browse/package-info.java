/** Commands that find records and follow their links. */
package dev.stemma.cli.browse;
