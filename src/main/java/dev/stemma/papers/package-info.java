/**
 * What identifies a paper, and whether two accounts are of one. Imports, forms and pages share it.
 */
package dev.stemma.papers;
