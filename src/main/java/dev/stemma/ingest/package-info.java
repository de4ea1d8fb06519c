/** The way in: spool, recognise, read, stage, audit and publish. Also the way out again. */
package dev.stemma.ingest;
