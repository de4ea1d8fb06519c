/** Commands about where support comes from. */
package dev.stemma.cli.support;
