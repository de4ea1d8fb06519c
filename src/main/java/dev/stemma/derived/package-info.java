/** What an import works out in memory and stores on records and links, for the rules to read. */
package dev.stemma.derived;
