/** Uploads, and the imports that follow them. */
package dev.stemma.web.ingest;
