package org.ballastsim.simulator.internal.replay;

/** Tells which messages cannot leave until their receiver has come, so that a late receiver holds the sender up. */
public interface Handshakes {
    Handshakes NONE = new Handshakes() {
        @Override
        public boolean anyHandshakes() {
            return false;
        }

        @Override
        public boolean needsHandshake(int from, int to, double bytes) {
            return false;
        }
    };

    /** False if no message of any size needs one. */
    boolean anyHandshakes();

    boolean needsHandshake(int from, int to, double bytes);
}
