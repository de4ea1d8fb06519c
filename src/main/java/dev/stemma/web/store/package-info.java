/** Snapshots, stores, diffs and backups. */
package dev.stemma.web.store;
