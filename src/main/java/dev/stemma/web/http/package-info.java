/** Reading requests and writing answers, for all routes. */
package dev.stemma.web.http;
