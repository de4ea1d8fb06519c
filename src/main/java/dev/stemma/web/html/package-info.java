/** What all pages share: their addresses, and what templates can call. */
package dev.stemma.web.html;
