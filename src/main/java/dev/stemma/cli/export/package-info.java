/** The command that writes a snapshot out. */
package dev.stemma.cli.export;
