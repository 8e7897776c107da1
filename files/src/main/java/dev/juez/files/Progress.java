package dev.juez.files;

/** Receives the progress of a long job. Any thread may call it. */
public interface Progress {
    /** Ignores all progress. */
    Progress NONE = new Progress() {
        @Override
        public void begin(Message stage, long steps) {}

        @Override
        public void advance(long steps) {}

        @Override
        public void warn(Message warning) {}
    };

    /** A stage of about this many steps starts, and the one before it is over. */
    void begin(Message stage, long steps);

    /** This many more steps of the current stage are done. */
    void advance(long steps);

    /** Something that the user should know, though the job goes on. */
    void warn(Message warning);
}
