/** Commands about snapshots, stores and backups. */
package dev.stemma.cli.store;
