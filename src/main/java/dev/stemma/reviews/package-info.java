/** What an overview of reviews needs: overlap, doubtful pairs and the methods paragraph. */
package dev.stemma.reviews;
