/**
 * Where support comes from: shared origins, the paths to them, and what doubting one would cost.
 */
package dev.stemma.origins;
