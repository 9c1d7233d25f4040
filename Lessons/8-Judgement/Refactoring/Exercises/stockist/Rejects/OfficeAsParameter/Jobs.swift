// Here, the jobs stay in Till.swift.
