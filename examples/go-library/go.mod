module example.com/gridhash

go 1.21
