/** What commands are built from: their base classes, options and files. */
package dev.stemma.cli.command;
