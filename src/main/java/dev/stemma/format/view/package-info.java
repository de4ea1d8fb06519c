/** What a format has to say about one of its records, for a page to lay out. It holds no markup. */
package dev.stemma.format.view;
