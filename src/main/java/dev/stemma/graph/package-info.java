/**
 * Starts or reaches Neo4j, and runs the files in {@code cypher/}. No other package imports Neo4j.
 */
package dev.stemma.graph;
