"""What any game offers: errors, events, options, shuffles, the record and a match in progress."""
