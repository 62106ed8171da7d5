words: [Tooltip]
