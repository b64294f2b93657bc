"""What any CSV file holds, whoever wrote it: rows, headings, numbers and dates."""
