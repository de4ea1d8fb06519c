/** Drawings, as SVG that needs no script. */
package dev.stemma.figure;
