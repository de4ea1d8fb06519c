/** The decrypted objects of an MCMA-OpenMemory library. */
package dev.stemma.format.mcma;
