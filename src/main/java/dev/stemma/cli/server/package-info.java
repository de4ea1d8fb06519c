/** Commands that run the server, or say who may use it. */
package dev.stemma.cli.server;
