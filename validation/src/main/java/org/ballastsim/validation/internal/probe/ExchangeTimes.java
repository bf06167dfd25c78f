package org.ballastsim.validation.internal.probe;

/**
 * What a two-way exchange of one size takes, in seconds.
 *
 * @param bytes the size of each of its two messages
 * @param time the whole of it, when both ranks enter together
 * @param posting the post
 * @param receiving the await, when the message was sent long before
 * @param handshake whether the sender had to wait for a late receiver
 */
public record ExchangeTimes(double bytes, double time, double posting, double receiving, boolean handshake) {}
