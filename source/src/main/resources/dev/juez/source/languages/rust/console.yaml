crash_report: 'panicked at|^Error: '
