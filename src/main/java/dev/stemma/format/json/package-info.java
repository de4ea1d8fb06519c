/** Strict, streaming reading of JSON against a declared shape, and canonical writing. */
package dev.stemma.format.json;
