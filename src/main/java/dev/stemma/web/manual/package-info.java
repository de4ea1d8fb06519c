/** The manual, served from the files in {@code docs}. */
package dev.stemma.web.manual;
