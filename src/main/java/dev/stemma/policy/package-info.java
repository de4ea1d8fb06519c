/** What a team requires of an audit, so that its CI can fail. */
package dev.stemma.policy;
