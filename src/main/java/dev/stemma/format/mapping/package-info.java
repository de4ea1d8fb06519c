/** What shared code knows of mappings: their previews, and the choices in them. */
package dev.stemma.format.mapping;
