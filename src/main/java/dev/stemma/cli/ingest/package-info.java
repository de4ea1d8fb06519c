/** Commands that read files, or apply what those ask. */
package dev.stemma.cli.ingest;
