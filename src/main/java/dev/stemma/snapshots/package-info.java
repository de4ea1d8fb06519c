/** Which snapshots are published. Whatever reads a snapshot finds it here first. */
package dev.stemma.snapshots;
