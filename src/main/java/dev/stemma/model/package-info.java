/** The values that every other package speaks in. Nothing here does input or output. */
package dev.stemma.model;
