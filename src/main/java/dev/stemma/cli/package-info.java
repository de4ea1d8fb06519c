/**
 * The command line: one small class to a command. Only {@code serve} and {@code demo} start
 * Quarkus.
 */
package dev.stemma.cli;
