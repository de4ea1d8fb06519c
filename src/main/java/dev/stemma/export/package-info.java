/** Writes snapshots out. Every export is whole, and streams. */
package dev.stemma.export;
