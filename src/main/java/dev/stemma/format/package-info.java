/**
 * Turns files into records and links. Each family of formats has a package below this one, and a
 * line in {@link dev.stemma.format.Formats}.
 */
package dev.stemma.format;
