/** Who may do what on a server: users, their roles, and how Quarkus learns of them. */
package dev.stemma.web.access;
