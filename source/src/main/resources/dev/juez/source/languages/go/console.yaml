crash_report: '^panic: |^fatal error: |^goroutine '
