/** What is published: snapshots, their records and documents, stores, and diffs. */
package dev.stemma.store;
