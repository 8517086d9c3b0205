package rockery.cli;

/** The exit codes. */
final class Exit {
    static final int DONE = 0;
    static final int REJECTED = 1;
    static final int BAD_INPUT = 2;
    static final int NOT_PROVEN = 3;

    private Exit() {}
}
