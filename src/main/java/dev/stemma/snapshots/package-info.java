/** What is published: snapshots, their documents, the stores they are in, and how they differ. */
package dev.stemma.snapshots;
