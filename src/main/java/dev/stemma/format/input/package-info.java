/** What every reader needs: a file's text, its times, and a place for its errors. */
package dev.stemma.format.input;
