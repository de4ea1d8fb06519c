/** The pages. All view state is in the URL, and only the graph needs a script. */
package dev.stemma.web.pages;
