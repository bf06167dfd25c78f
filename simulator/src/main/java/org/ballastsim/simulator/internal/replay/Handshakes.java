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

    /** Whether a sender's later messages queue behind one that waits for its receiver, as the timing rules have it. */
    default boolean blocksLaterMessages() {
        return true;
    }

    /** The same limits in a real library, which goes on to its other messages meanwhile. */
    default Handshakes inARealLibrary() {
        Handshakes limits = this;
        return new Handshakes() {
            @Override
            public boolean anyHandshakes() {
                return limits.anyHandshakes();
            }

            @Override
            public boolean needsHandshake(int from, int to, double bytes) {
                return limits.needsHandshake(from, to, bytes);
            }

            @Override
            public boolean blocksLaterMessages() {
                return false;
            }
        };
    }
}
