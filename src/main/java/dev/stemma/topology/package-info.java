/** Graph algorithms on nodes numbered from zero. None recurses, and none enumerates paths. */
package dev.stemma.topology;
