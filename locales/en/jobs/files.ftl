## Opening several files at once.

# $file is a file's name, and $cause a whole sentence on why an entry of it cannot be read.
files_fault = { $file }: { $cause }
