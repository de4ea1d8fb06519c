/**
 * Drawings. A {@code Diagram} says what is to be shown, {@code LayeredLayout} places it, a painter
 * turns that into a {@code Scene} of plain shapes and text, and a {@code FigureFormat} writes the
 * scene. Pages, reports and downloads all take this way.
 */
package dev.stemma.figure;
